//! The loading state: the shipped levels and the board's font become Bevy assets.

use std::path::Path;

use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId, Reader};
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;
use bevy_egui::egui;

use super::{Egui, Hud, Screen, theme};
use crate::assets::{self, ShippedLevels};
use crate::files::{FileError, Source};
use crate::levels::Level;
use crate::words::say;

const FONT: &str = "fonts/Inter-Bold.otf";

/// Serves the embedded files as Bevy's assets. It must be added before the asset plugin.
pub(super) fn embedded_source(app: &mut App) {
    let root = Dir::default();
    root.insert_asset(Path::new(FONT), assets::bytes(FONT).into_owned());
    for (path, file) in
        ShippedLevels::iter().filter_map(|path| ShippedLevels::get(&path).map(|file| (path, file)))
    {
        root.insert_asset(Path::new(&*path), file.data.into_owned());
    }
    let source = AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
}

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<LevelAsset>().register_asset_loader(LevelLoader);
    app.add_loading_state(
        LoadingState::new(Screen::Loading).continue_to_state(Screen::Menu).load_collection::<Shipped>(),
    );
    app.add_systems(Hud, show_loading.run_if(in_state(Screen::Loading)));
}

/// A level file. A broken one loads too, as its error, so that it cannot hold up the others.
#[derive(Asset, TypePath)]
pub(super) struct LevelAsset(pub Result<Level, FileError>);

#[derive(TypePath)]
struct LevelLoader;

impl AssetLoader for LevelLoader {
    type Asset = LevelAsset;
    type Settings = ();
    type Error = std::io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> std::io::Result<LevelAsset> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(LevelAsset(Source::decode(context.path(), &bytes).and_then(|source| Level::from_ron(&source))))
    }

    fn extensions(&self) -> &[&str] {
        &["ron"]
    }
}

/// Everything that the loading state waits for.
#[derive(Resource)]
pub(super) struct Shipped {
    pub font: Handle<Font>,
    /// By path under `levels/`.
    pub levels: Vec<(String, Handle<LevelAsset>)>,
}

impl AssetCollection for Shipped {
    fn create(world: &mut World) -> Self {
        let server = world.resource::<AssetServer>();
        let paths = ShippedLevels::iter().filter(|path| path.ends_with(".ron"));
        Self {
            font: server.load(FONT),
            levels: paths.map(|path| (path.to_string(), server.load(path.to_string()))).collect(),
        }
    }

    fn load(world: &mut World) -> Vec<UntypedHandle> {
        let Self { font, levels } = Self::create(world);
        levels.into_iter().map(|(_, level)| level.untyped()).chain([font.untyped()]).collect()
    }
}

fn show_loading(egui: Res<Egui>) {
    let painter = egui.layer_painter(egui::LayerId::background());
    painter.text(
        egui.viewport_rect().center(),
        egui::Align2::CENTER_CENTER,
        say!("ui-loading"),
        theme::bold(20.0),
        theme::QUIET,
    );
    egui.request_repaint();
}
