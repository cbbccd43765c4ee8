//! Graphviz's DOT. The parser of `layout-rs` keeps no line numbers, forgets whether a graph is
//! directed and takes no accent in a bare name, so this is one of our own.

use rustc_hash::FxHashSet;

use super::model::{Amount, GraphBuilder, amount};
use crate::files::{Located, Problem, Span};
use crate::words::{Phrase, phrase};

const DEEPEST_NESTING: usize = 32;
/// `{a b c} -- {d e f}` multiplies edges.
const MOST_EDGES: usize = 1_000_000;
const MEANINGFUL: [&str; 10] =
    ["weight", "label", "dir", "arrowhead", "arrowtail", "style", "h", "pos", "from", "to"];
/// The numbers of an edge that are surely not its cost.
const COSMETIC: [&str; 11] = [
    "arrowsize",
    "color",
    "constraint",
    "fontcolor",
    "fontsize",
    "id",
    "key",
    "labelangle",
    "labeldistance",
    "minlen",
    "penwidth",
];

#[derive(Clone, Debug, PartialEq)]
enum Token {
    /// A bare word, which may be a keyword.
    Word(String),
    Quoted(String),
    Symbol(&'static str),
    End,
}

/// The token at the start of `text`, after any comments, and where it lies.
fn token(text: &str, mut at: usize) -> Result<Located<Token>, Problem> {
    let rest = loop {
        let rest = text[at..].trim_start();
        at = text.len() - rest.len();
        match [("//", "\n"), ("#", "\n"), ("/*", "*/")].into_iter().find(|(start, _)| rest.starts_with(start))
        {
            Some((_, end)) => at += rest.find(end).map_or(rest.len(), |place| place + end.len()),
            None => break rest,
        }
    };
    let found = |value, length: usize| Ok(Located { value, span: at..at + length });
    let unclosed = || Problem::at(at..at + 1, phrase!("ron-cut-short"));
    let symbols = ["--", "->", "{", "}", "[", "]", "=", ";", ",", ":"];
    if let Some(symbol) = symbols.into_iter().find(|symbol| rest.starts_with(symbol)) {
        return found(Token::Symbol(symbol), symbol.len());
    }
    match rest.chars().next() {
        None => found(Token::End, 0),
        Some('"') => {
            let mut is_escaped = false;
            let closes = |letter| {
                let was_escaped = std::mem::replace(&mut is_escaped, letter == '\\');
                is_escaped &= !was_escaped;
                letter == '"' && !was_escaped
            };
            let length = rest[1..].find(closes).ok_or_else(unclosed)?;
            found(Token::Quoted(rest[1..=length].replace("\\\"", "\"").replace("\\\n", "")), length + 2)
        }
        Some('<') => {
            let mut depth = 0;
            let closes = |letter| {
                depth += i32::from(letter == '<') - i32::from(letter == '>');
                depth == 0
            };
            let length = rest.find(closes).ok_or_else(unclosed)?;
            found(Token::Quoted(rest[1..length].to_owned()), length + 1)
        }
        Some(first) => {
            let sign = usize::from(first == '-');
            let is_part = |letter: char| {
                letter.is_ascii_alphanumeric()
                    || "_.".contains(letter)
                    || !letter.is_ascii() && !letter.is_whitespace()
            };
            match rest[sign..].find(|letter| !is_part(letter)).unwrap_or(rest.len() - sign) {
                0 => Err(Problem::at(at..at + 1, phrase!("ron-unexpected", character = first))),
                length => found(Token::Word(rest[..sign + length].to_owned()), sign + length),
            }
        }
    }
}

pub(super) fn recognises(text: &str) -> bool {
    let opens = |mut parser: Parser| parser.header().is_ok() && parser.next.value == Token::Symbol("{");
    Parser::new(text).is_ok_and(opens)
}

pub(super) fn read(text: &str) -> Result<GraphBuilder, Problem> {
    let mut parser = Parser::new(text)?;
    let is_strict = parser.sees("strict");
    parser.header()?;
    parser.block(Vec::new(), 0)?;
    if parser.next.value != Token::End {
        return Err(Problem::at(parser.next.span, phrase!("graph-dot-trailing")));
    }
    if is_strict {
        // It has one edge between two nodes, so the last cost that is given counts.
        let (mut seen, is_directed) = (FxHashSet::default(), parser.graph.is_directed);
        parser.edges.reverse();
        parser.edges.sort_by_key(|edge| edge.value.2.is_none());
        parser.edges.retain(|Located { value: (from, to, _), .. }| {
            let (from, to) = if is_directed || from < to { (from, to) } else { (to, from) };
            seen.insert((from.clone(), to.clone()))
        });
        parser.edges.sort_by_key(|edge| edge.span.start);
    }
    // With no costs at all, each edge is one step. Among costs, a missing one is a slip.
    let (has_costs, mut graph) = (parser.edges.iter().any(|edge| edge.value.2.is_some()), parser.graph);
    for Located { value: (from, to, cost), span } in parser.edges {
        let missing = || if has_costs { Err(phrase!("graph-dot-no-cost")) } else { amount(1.0, "") };
        graph.edge(&from, &to, cost.unwrap_or_else(missing), &span);
    }
    Ok(graph)
}

type Attributes = Vec<(String, String)>;

fn attribute<'a>(attributes: &'a Attributes, name: &str) -> Option<&'a str> {
    attributes
        .iter()
        .rfind(|(key, _)| key == name)
        .map(|(_, value)| value.trim())
        .filter(|value| !value.is_empty())
}

fn number(text: &str) -> Result<Amount, Phrase> {
    amount(text.parse().map_err(|_| phrase!("graph-not-a-number", number = text))?, text)
}

fn cost(attributes: &Attributes) -> Option<Result<Amount, Phrase>> {
    Some(match (attribute(attributes, "weight"), attribute(attributes, "label")) {
        (Some(weight), Some(label))
            if label.replace(',', ".").parse::<f64>().is_ok_and(|label| weight.parse() != Ok(label)) =>
        {
            Err(phrase!("graph-dot-two-costs", weight, label))
        }
        (None, None) => {
            let (name, _) = attributes.iter().find(|(key, _)| !MEANINGFUL.contains(&key.as_str()))?;
            Err(phrase!("graph-dot-other-cost", name))
        }
        (weight, label) => number(weight.or(label)?),
    })
}

struct Parser<'a> {
    text: &'a str,
    next: Located<Token>,
    graph: GraphBuilder,
    edges: Vec<Located<(String, String, Option<Result<Amount, Phrase>>)>>,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Result<Self, Problem> {
        Ok(Self { text, next: token(text, 0)?, graph: GraphBuilder::default(), edges: Vec::new() })
    }

    fn advance(&mut self) -> Result<(), Problem> {
        self.next = token(self.text, self.next.span.end)?;
        Ok(())
    }

    fn sees(&self, wanted: &str) -> bool {
        match &self.next.value {
            Token::Word(word) => word.eq_ignore_ascii_case(wanted),
            Token::Symbol(symbol) => *symbol == wanted,
            _ => false,
        }
    }

    /// Passes over a keyword or a symbol, if it comes next.
    fn takes(&mut self, wanted: &str) -> Result<bool, Problem> {
        let is_next = self.sees(wanted);
        if is_next { self.advance().map(|()| true) } else { Ok(false) }
    }

    fn expected(&self, what: Phrase) -> Problem {
        Problem::at(self.next.span.clone(), phrase!("ron-expected", what))
    }

    fn expect(&mut self, wanted: &str) -> Result<(), Problem> {
        if self.takes(wanted)? {
            Ok(())
        } else {
            Err(self.expected(Phrase::verbatim(&format!("`{wanted}`"))))
        }
    }

    fn name(&mut self) -> Result<Located<String>, Problem> {
        let Located { value: Token::Word(value) | Token::Quoted(value), span } = self.next.clone() else {
            return Err(self.expected(phrase!("expected-name")));
        };
        self.advance().map(|()| Located { value, span })
    }

    fn header(&mut self) -> Result<(), Problem> {
        self.takes("strict")?;
        self.graph.is_directed = self.takes("digraph")?;
        if !self.graph.is_directed {
            self.expect("graph")?;
        }
        if self.sees("{") { Ok(()) } else { self.name().map(drop) }
    }

    fn attributes(&mut self, mut attributes: Attributes) -> Result<Attributes, Problem> {
        while self.takes("[")? {
            while !self.takes("]")? {
                let key = self.name()?.value;
                self.expect("=")?;
                attributes.push((key, self.name()?.value));
                let _ = self.takes(",")? || self.takes(";")?;
            }
        }
        // Only these are kept, since every edge copies them.
        attributes.retain(|(key, value)| {
            MEANINGFUL.contains(&key.as_str())
                || !COSMETIC.contains(&key.as_str()) && value.trim().parse::<f64>().is_ok()
        });
        Ok(attributes.split_off(attributes.len().saturating_sub(16)))
    }

    /// Statements in braces, whose edges start from `defaults`. Gives the nodes that they name.
    fn block(&mut self, mut defaults: Attributes, depth: usize) -> Result<Vec<String>, Problem> {
        if depth > DEEPEST_NESTING {
            return Err(Problem::at(self.next.span.clone(), phrase!("ron-too-deep")));
        }
        self.expect("{")?;
        let mut named = Vec::new();
        while !self.takes("}")? {
            let span = self.next.span.clone();
            let is_setting = token(self.text, span.end)?.value == Token::Symbol("=");
            if self.takes("edge")? {
                defaults = self.attributes(defaults)?;
            } else if self.takes("node")? {
                if attribute(&self.attributes(Vec::new())?, "h").is_some() {
                    self.graph.report(&span, phrase!("graph-dot-shared-h"));
                }
            } else if self.takes("graph")? {
                self.attributes(Vec::new())?
                    .into_iter()
                    .for_each(|(key, value)| self.set(&key, value, &span));
            } else if is_setting {
                let key = self.name()?.value;
                self.advance()?;
                let value = self.name()?.value;
                self.set(&key, value, &span);
            } else if !self.takes(";")? {
                named.extend(self.chain(&defaults, depth)?);
            }
        }
        named.sort_unstable();
        named.dedup();
        Ok(named)
    }

    /// Graphviz has a `start` of its own, so ours are `from` and `to`, as on the command line.
    fn set(&mut self, key: &str, value: String, span: &Span) {
        match key {
            "from" => self.graph.start = Some(Located { value, span: span.clone() }),
            "to" => self.graph.goals.push(Located { value, span: span.clone() }),
            _ => {}
        }
    }

    /// One end of an edge: a node, some with commas between them, or a block.
    fn end(&mut self, defaults: &Attributes, depth: usize) -> Result<Vec<String>, Problem> {
        if self.takes("subgraph")? && !self.sees("{") {
            self.name()?;
        }
        if self.sees("{") {
            return self.block(defaults.clone(), depth + 1);
        }
        let mut nodes = Vec::new();
        while nodes.is_empty() || self.takes(",")? {
            let Located { value: name, span } = self.name()?;
            while self.takes(":")? {
                self.name()?;
            }
            self.graph.node(&name, &span);
            nodes.push(name);
        }
        Ok(nodes)
    }

    /// A node's statement, or edges such as `a -- b -- c`. Gives the nodes that it names.
    fn chain(&mut self, defaults: &Attributes, depth: usize) -> Result<Vec<String>, Problem> {
        let (start, mut ends) = (self.next.span.clone(), vec![self.end(defaults, depth)?]);
        let [link, other] = if self.graph.is_directed { ["->", "--"] } else { ["--", "->"] };
        while self.takes(link)? {
            ends.push(self.end(defaults, depth)?);
        }
        if self.sees(other) {
            return Err(self.expected(Phrase::verbatim(&format!("`{link}`"))));
        }
        let attributes = self.attributes(defaults.clone())?;
        let span = start.start..self.text[..self.next.span.start].trim_end().len();
        if let ([nodes], Some(h)) = (&ends[..], attribute(&attributes, "h")) {
            match number(h) {
                Ok(h) => self.graph.h.extend(
                    nodes.iter().map(|node| Located { value: (node.clone(), h), span: span.clone() }),
                ),
                Err(cause) => self.graph.report(&span, cause),
            }
        }
        if let ([nodes], Some(place)) = (&ends[..], attribute(&attributes, "pos")) {
            // Graphviz's y runs upwards, and its `!` pins a node.
            let mut along = place.trim_end_matches('!').split(',').map(|along| along.trim().parse().ok());
            let [x, y] = [(); 2].map(|()| along.next().flatten().unwrap_or(f32::NAN));
            nodes.iter().for_each(|node| self.graph.place(node.clone(), [x, 0.0 - y], &span));
        }
        // An edge goes as its arrows are drawn.
        let dir =
            attribute(&attributes, "dir").unwrap_or(if self.graph.is_directed { "forward" } else { "none" });
        let [head, tail] = [("forward", "arrowhead"), ("back", "arrowtail")].map(|(way, arrow)| {
            [way, "both"].contains(&dir) && attribute(&attributes, arrow) != Some("none")
        });
        let ways: &[bool] = match (head == tail, self.graph.is_directed) {
            _ if attribute(&attributes, "style").is_some_and(|style| style.contains("invis")) => &[],
            (false, false) if ends.len() > 1 => return Err(Problem::at(span, phrase!("graph-dot-arrow"))),
            (true, true) => &[true, false],
            (false, true) if tail => &[false],
            _ => &[true],
        };
        for (tails, heads) in ends.iter().zip(&ends[1..]) {
            if self.edges.len() + tails.len().saturating_mul(heads.len()).min(MOST_EDGES) >= MOST_EDGES {
                return Err(Problem::at(span, phrase!("limit-values", most = MOST_EDGES)));
            }
            for (tail, head) in tails.iter().flat_map(|tail| heads.iter().map(move |head| (tail, head))) {
                self.edges.extend(ways.iter().map(|&is_forward| {
                    let (from, to) = if is_forward { (tail, head) } else { (head, tail) };
                    Located { value: (from.clone(), to.clone(), cost(&attributes)), span: span.clone() }
                }));
            }
        }
        Ok(ends.concat())
    }
}
