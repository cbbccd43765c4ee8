//! The web page that the game runs in. Each function is described in `web/host.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    pub fn read(path: &str) -> Option<Vec<u8>>;
    pub fn write(path: &str, bytes: &[u8]) -> Option<String>;
    pub fn remove(path: &str);
    pub fn version(path: &str) -> Option<f64>;
    pub fn paths() -> Vec<String>;
    pub fn refused() -> Option<String>;

    pub fn pick(extensions: &str);
    pub fn picked() -> Option<String>;
    pub fn dropped() -> Option<String>;
    pub fn copy(text: &str);
    pub fn paste();
    pub fn pasted() -> Option<String>;
    pub fn address() -> String;

    pub fn sound(samples: &[f32], rate: u32, repeats: bool);
    pub fn volume(level: f32);

    pub fn describe(language: &str, title: &str, status: &str);
    pub fn announce(text: &str);
    pub fn guard(has_unsaved_work: bool);
    pub fn ready();
    pub fn crashed(cause: &str);

    fn begin(work: JsValue, wake: JsValue);
    pub fn nudge();
}

/// Has `work` called between frames, again after the milliseconds that it gives or after a [`nudge`];
/// and `wake` whenever the page has something for the game.
pub(crate) fn connect(work: impl FnMut() -> Option<f64> + 'static, wake: impl FnMut() + 'static) {
    begin(
        Closure::<dyn FnMut() -> Option<f64>>::new(work).into_js_value(),
        Closure::<dyn FnMut()>::new(wake).into_js_value(),
    );
}
