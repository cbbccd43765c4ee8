//! The web page that the game runs in. `web/host.js` leads to each function's description.
//! The worker has only those of `web/worker.js`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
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

    #[wasm_bindgen(js_name = textField)]
    pub fn text_field(place: &[f32], is_over_text: bool);
    #[wasm_bindgen(js_name = offerBack)]
    pub fn offer_back(has_way_back: bool);
    #[wasm_bindgen(js_name = wentBack)]
    pub fn went_back() -> bool;
    #[wasm_bindgen(js_name = wantsWords)]
    pub fn wants_words() -> bool;
    #[wasm_bindgen(js_name = showWords)]
    pub fn show_words(json: &str);

    #[wasm_bindgen(js_name = isWorker)]
    pub fn is_worker() -> bool;
    #[wasm_bindgen(js_name = hasWorker)]
    pub fn has_worker() -> bool;
    pub fn post(message: &str);

    fn begin(work: JsValue, hear: JsValue, wake: JsValue);
    pub fn nudge();
}

/// Has `work` called between frames, again after the milliseconds that it gives or after a [`nudge`];
/// `hear` with what the other instance has [`post`]ed; and `wake` whenever the page has something for the game.
pub(crate) fn connect(
    work: impl FnMut() -> Option<f64> + 'static,
    hear: impl FnMut(String) + 'static,
    wake: impl FnMut() + 'static,
) {
    begin(
        Closure::<dyn FnMut() -> Option<f64>>::new(work).into_js_value(),
        Closure::<dyn FnMut(String)>::new(hear).into_js_value(),
        Closure::<dyn FnMut()>::new(wake).into_js_value(),
    );
}
