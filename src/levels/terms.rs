//! How a level is to be played by a person: its par, fog, rival and hint.

use super::level::LONGEST_TEXT;
use crate::files::{FieldWriter, Fields, Located, Problem};
use crate::games::GameKind;
use crate::games::two_player::Rival;
use crate::words::{Caption, did_you_mean, phrase};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Terms {
    /// The steps that earn three stars, if not those that can be proved.
    pub par: Option<usize>,
    /// Whether she sees only what she has been beside.
    pub fog: bool,
    pub rival: Option<Rival>,
    /// The first hint.
    pub hint: Caption,
    /// Whether it opens in the Lab.
    pub lab: bool,
}

impl Terms {
    /// Their fields, which a pack's stop may have too.
    pub const FIELDS: [&str; 7] = ["par", "fog", "lab", "rival", "sight", "hint", "hint_es"];

    /// Takes whichever of these fields are written, in place of its own.
    pub fn read(mut self, fields: &mut Fields, kind: GameKind) -> Self {
        fn suited<T>(
            field: Option<Located<T>>,
            suits: bool,
            kind: GameKind,
            fields: &mut Fields,
        ) -> Option<Located<T>> {
            let field = field?;
            let refusal = phrase!("terms-other-game", game = kind.title());
            fields.accept(field.span.clone(), suits.then_some(field).ok_or(refusal))
        }
        let (par, fog, rival) =
            (fields.optional("par"), fields.optional("fog"), fields.optional::<String>("rival"));
        self.par = suited(par, !kind.has_two_players() && !kind.has_chance(), kind, fields)
            .map(|par| par.value)
            .or(self.par);
        self.fog = suited(fog, kind == GameKind::Maze, kind, fields).map_or(self.fog, |fog| fog.value);
        let sight = fields.optional::<usize>("sight");
        if let Some(Located { value, span }) = suited(sight, kind.has_two_players(), kind, fields) {
            self.rival = Rival::MOLES.get(value.wrapping_sub(1)).copied();
            if self.rival.is_none() {
                fields.report(Problem::at(span, phrase!("outwit-mole.range", most = Rival::MOLES.len())));
            } else if rival.is_some() {
                fields.report(Problem::at(span, phrase!("outwit-mole.both")));
            }
        }
        if let Some(Located { value, span }) = suited(rival, kind.has_two_players(), kind, fields) {
            let rivals = kind.facts().rivals;
            self.rival = rivals.iter().copied().find(|rival| rival.character.eq_ignore_ascii_case(&value));
            if self.rival.is_none() {
                let hint =
                    did_you_mean(&value, &rivals.iter().map(|rival| rival.character).collect::<Vec<_>>());
                fields.report(Problem::at(span, phrase!("terms-no-rival", name = value)).hint(hint));
            }
        }
        self.lab = fields.optional("lab").map_or(self.lab, |lab| lab.value);
        let hint = fields.caption(["hint", "hint_es"], LONGEST_TEXT);
        if !hint.text.is_empty() {
            self.hint = hint;
        } else if !hint.spanish.is_empty() {
            self.hint.spanish = hint.spanish;
        }
        self
    }

    pub(super) fn write(&self, file: &mut FieldWriter) {
        self.par.iter().for_each(|par| file.field("par", par));
        for (name, _) in [("fog", self.fog), ("lab", self.lab)].into_iter().filter(|&(_, is_on)| is_on) {
            file.field(name, &true);
        }
        match self.rival.map(|rival| rival.sight().ok_or(rival.character)) {
            Some(Ok(sight)) => file.field("sight", &sight),
            Some(Err(character)) => file.field("rival", &character),
            None => {}
        }
        file.caption(["hint", "hint_es"], &self.hint);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Source;
    use crate::levels::Level;

    fn read(ron: &str) -> Result<Level, String> {
        Level::from_ron(&Source::decode("a.ron", ron.as_bytes()).unwrap()).map_err(|error| error.to_string())
    }

    #[test]
    fn terms_are_written_back_and_suit_their_game() {
        for ron in [
            r#"Maze(map: ["S..E"], par: 4, fog: true, hint: "On", hint_es: "Sigue")"#,
            r#"Hex(rival: "Owl")"#,
            "Ultimate(sight: 3)",
        ] {
            let level = read(ron).unwrap();
            assert!(level.terms != Terms::default());
            assert_eq!(read(&level.to_ron()), Ok(level));
        }
        assert!(read(r#"Hex(rival: "owll")"#).unwrap_err().contains("`owl`"));
        assert!(read("Hex(fog: true)").is_err() && read("Hex(par: 3)").is_err());
    }
}
