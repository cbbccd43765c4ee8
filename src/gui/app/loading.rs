//! The loading state: the shipped levels and the board's font become Bevy assets.

use std::path::Path;

use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId, Reader};
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::Screen;
use crate::assets::{self, ShippedLevels};
use crate::files::Source;
use crate::levels::{Level, Listing};

const LEVELS: &str = "levels";
const FONT: &str = "fonts/Inter-Bold.otf";

/// Serves the embedded files as Bevy's assets. It must be added before the asset plugin.
pub(crate) fn embedded_source(app: &mut App) {
    let root = Dir::default();
    root.insert_asset(Path::new(FONT), assets::bytes(FONT).into_owned());
    for (path, file) in
        ShippedLevels::iter().filter_map(|path| ShippedLevels::get(&path).map(|file| (path, file)))
    {
        root.insert_asset(&Path::new(LEVELS).join(&*path), file.data.into_owned());
    }
    let source = AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
}

pub(crate) fn plugin(app: &mut App) {
    app.init_asset::<LevelAsset>().register_asset_loader(LevelLoader);
    app.add_loading_state(
        LoadingState::new(Screen::Loading).continue_to_state(Screen::Menu).load_collection::<Shipped>(),
    );
}

/// A level file. A broken one loads too, as its error, so that it cannot hold up the others.
#[derive(Asset, TypePath, Deref)]
pub(crate) struct LevelAsset(pub Listing);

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
        let id = context.path().to_string().replace('\\', "/").split_off(LEVELS.len() + 1);
        let level = Source::decode(&id, &bytes).and_then(|source| Level::from_ron(&source));
        Ok(LevelAsset(Listing::built_in(id, level)))
    }

    fn extensions(&self) -> &[&str] {
        &["ron"]
    }
}

/// Everything that the loading state waits for.
#[derive(AssetCollection, Resource)]
pub(crate) struct Shipped {
    #[asset(path = "fonts/Inter-Bold.otf")]
    pub font: Handle<Font>,
    #[asset(path = "levels", collection(typed))]
    pub levels: Vec<Handle<LevelAsset>>,
}
