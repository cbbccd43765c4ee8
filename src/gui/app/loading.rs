//! The loading state: the shipped levels and the board's font become Bevy assets.

use std::path::{Path, PathBuf};

use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId, Reader};
use bevy::asset::{AssetLoader, LoadContext};
use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use super::Screen;
use crate::assets;
use crate::files::Source;
use crate::levels::{Level, Listing, shipped_files};
use crate::platform::storage::shipped_levels_folder;

const LEVELS: &str = "levels";
const FONT: &str = "fonts/Inter-Bold.otf";

/// Serves the embedded files as Bevy's assets, with a checkout's levels in place of the built-in ones.
/// It must be added before the asset plugin.
pub(crate) fn embedded_source(app: &mut App) {
    let root = Dir::default();
    root.insert_asset(Path::new(FONT), assets::bytes(FONT).into_owned());
    root.get_or_insert_dir(Path::new(LEVELS));
    for (path, bytes) in shipped_files(shipped_levels_folder().as_deref()) {
        root.insert_asset(&Path::new(LEVELS).join(path), bytes);
    }
    let source = AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, source);
}

pub(crate) fn plugin(app: &mut App) {
    app.init_asset::<LevelAsset>().register_asset_loader(LevelLoader { folder: shipped_levels_folder() });
    app.add_loading_state(
        LoadingState::new(Screen::Loading).continue_to_state(Screen::Menu).load_collection::<Shipped>(),
    );
}

/// A level file. A broken one loads too, as its error, so that it cannot hold up the others.
#[derive(Asset, TypePath, Deref)]
pub(crate) struct LevelAsset(pub Listing);

#[derive(TypePath)]
struct LevelLoader {
    /// Where the shipped levels are, if they are files.
    folder: Option<PathBuf>,
}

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
        let id = context.path().path().to_string_lossy().replace('\\', "/").split_off(LEVELS.len() + 1);
        let read = |file: &str| Source::decode(file, &bytes).and_then(|source| Level::from_ron(&source));
        let Some(folder) = &self.folder else {
            return Ok(LevelAsset(Listing::built_in(id.clone(), read(&id))));
        };
        let path = folder.join(PathBuf::from_iter(id.split('/')));
        let level = read(&path.display().to_string());
        Ok(LevelAsset(Listing {
            checksum: Some(crc32fast::hash(&bytes)),
            ..Listing::of_file(id, path, level)
        }))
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
