//! Work on another core, where there are no threads.
//!
//! A page has a Web Worker with a second instance of this same module. The two share no memory, so a
//! [`Service`] there is spoken to through a [`Port`], in JSON.

use std::collections::{BTreeMap, VecDeque};
use std::marker::PhantomData;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{SLICE, rest, runner, yield_now};
#[cfg(target_family = "wasm")]
use crate::platform::page::{self, post};
use crate::platform::threads;
use crate::words::{Phrase, phrase};

/// A job that answers requests until its port is closed.
pub(crate) trait Service {
    type Request: Serialize + DeserializeOwned;
    type Reply: Serialize + DeserializeOwned;

    fn serve(
        port: Port<Self::Reply, Self::Request>,
    ) -> impl Future<Output = Result<(), Phrase>> + Send + 'static;
}

/// One end of a conversation. The other end's number differs in the last bit. Dropping either closes both.
pub(crate) struct Port<Out, In>(u32, PhantomData<fn(Out) -> In>);

#[derive(Serialize, Deserialize)]
enum Envelope {
    /// With the address of a [`start`].
    Open(u32, usize),
    Message(u32, Value),
    Close(u32),
    /// The worker has died, and the page has started another.
    Crash(String),
    /// The page has something else that a job may be waiting for.
    Rouse,
}

/// What has come for each open port. An error is the last of it.
fn inboxes() -> MutexGuard<'static, BTreeMap<u32, VecDeque<Result<Value, Phrase>>>> {
    static INBOXES: Mutex<BTreeMap<u32, VecDeque<Result<Value, Phrase>>>> = Mutex::new(BTreeMap::new());
    threads::locked(&INBOXES)
}

pub(crate) fn exists() -> bool {
    #[cfg(target_family = "wasm")]
    return page::has_worker();
    #[cfg(not(target_family = "wasm"))]
    false
}

/// Starts a service in the worker.
pub(crate) fn connect<S: Service>() -> Port<S::Request, S::Reply> {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    let port = Port::new(NEXT.fetch_add(2, Ordering::Relaxed));
    send(&Envelope::Open(port.0 ^ 1, start::<S> as fn(u32) as usize));
    port
}

fn start<S: Service>(number: u32) {
    let work = S::serve(Port::new(number));
    runner::spawn(Box::pin(async { drop(work.await) }));
}

/// Has the page, or its worker, run our jobs between its own tasks, and hand in the other's messages.
/// `wake` is called whenever the page has something for the game.
#[cfg(target_family = "wasm")]
pub(crate) fn join_event_loop(wake: impl FnMut() + 'static) {
    let work = || runner::run_slices(2 * SLICE).map(|wait| wait.as_secs_f64() * 1e3);
    page::connect(work, |text: String| deliver(&text), wake);
}

/// With no worker, both ends are here.
#[cfg(not(target_family = "wasm"))]
fn post(text: &str) {
    deliver(text);
}

fn send(envelope: &Envelope) {
    post(&serde_json::to_string(envelope).expect("an envelope is plain JSON"));
}

fn deliver(text: &str) {
    let put = |number, item| _ = inboxes().get_mut(&number).map(|inbox| inbox.push_back(item));
    match serde_json::from_str(text).expect("only Recreo posts to Recreo") {
        Envelope::Open(number, address) => {
            // SAFETY: `connect` took the address of a function of this type. Every instance of one
            // WebAssembly module has its functions at the same addresses.
            let start = unsafe { std::mem::transmute::<usize, fn(u32)>(address) };
            start(number);
        }
        Envelope::Message(number, message) => put(number, Ok(message)),
        Envelope::Rouse => {}
        Envelope::Close(number) => put(number, Err(crash("closed"))),
        Envelope::Crash(cause) => {
            inboxes().values_mut().for_each(|inbox| inbox.push_back(Err(crash(&cause))))
        }
    }
    runner::rouse();
}

fn crash(cause: impl ToString) -> Phrase {
    phrase!("job-crashed", cause = cause.to_string())
}

impl<Out: Serialize, In: DeserializeOwned> Port<Out, In> {
    fn new(number: u32) -> Self {
        inboxes().insert(number, VecDeque::new());
        Self(number, PhantomData)
    }

    pub fn send(&self, message: &Out) {
        send(&Envelope::Message(self.0 ^ 1, serde_json::to_value(message).unwrap_or_default()));
    }

    /// Whether a message has come, or the other end has gone.
    pub fn has_news(&self) -> bool {
        inboxes().get(&self.0).is_some_and(|inbox| !inbox.is_empty())
    }

    pub fn try_receive(&self) -> Result<Option<In>, Phrase> {
        let mut inboxes = inboxes();
        let inbox = inboxes.entry(self.0).or_default();
        if let Some(Err(cause)) = inbox.front() {
            return Err(cause.clone());
        }
        inbox.pop_front().map(|message| serde_json::from_value(message?).map_err(crash)).transpose()
    }

    pub async fn receive(&self) -> Result<In, Phrase> {
        loop {
            if let Some(message) = self.try_receive()? {
                return Ok(message);
            }
            self.expect_nothing_yet();
            yield_now().await;
        }
    }

    /// Lets the job rest once it yields. A message rouses it, unless it sleeps on a thread.
    pub fn expect_nothing_yet(&self) {
        rest(if threads::exist() { SLICE } else { Duration::from_millis(500) });
    }
}

impl<Out, In> Drop for Port<Out, In> {
    fn drop(&mut self) {
        inboxes().remove(&self.0);
        send(&Envelope::Close(self.0 ^ 1));
    }
}
