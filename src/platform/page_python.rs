//! The page's Python and its editor. `web/python.js` describes each function.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    #[wasm_bindgen(js_name = preparePython)]
    pub fn prepare_python(kit: &str);
    #[wasm_bindgen(js_name = pythonFailure)]
    pub fn python_failure() -> Option<String>;
    #[wasm_bindgen(js_name = handToPython)]
    pub fn hand_to_python(path: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = startPython)]
    pub fn start_python(environment: &str) -> u32;
    #[wasm_bindgen(js_name = tellPython)]
    pub fn tell_python(number: u32, line: &str);
    #[wasm_bindgen(js_name = hearPython)]
    pub fn hear_python(number: u32) -> Option<String>;
    #[wasm_bindgen(js_name = endPython)]
    pub fn end_python(number: u32);

    #[wasm_bindgen(js_name = showDesk)]
    pub fn show_desk(view: &str);
    #[wasm_bindgen(js_name = showFault)]
    pub fn show_fault(file: &str, line: u32, cause: &str);
    #[wasm_bindgen(js_name = deskRequest)]
    pub fn desk_request() -> Option<String>;
}
