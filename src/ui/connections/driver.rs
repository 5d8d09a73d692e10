//! Joins one [`Connection`] to the browser's sockets, its timer, and its signs of waking.

use crate::{
    browser::{device, socket::Socket, storage},
    library::Library,
    live::{Command, Connection, Endpoint, Envelope, Input, SocketEvent},
    model::live::Relay,
    play::Time,
    ui::store::Store,
};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use leptos::prelude::{document, window};
use std::{
    cell::{Cell, RefCell},
    rc::{Rc, Weak},
};

/// A tick that comes this late means that the device has slept.
const SLEPT_FOR: Time = 3_000;

type Observer<E> = Box<dyn Fn(&mut Connection<E>)>;

/// Dropping it closes the sockets.
pub struct Driver<E>(Rc<Parts<E>>);

struct Parts<E> {
    store: Store,
    connection: RefCell<Connection<E>>,
    /// One for each relay.
    sockets: RefCell<Vec<Option<Socket>>>,
    timer: Cell<Option<Timeout>>,
    /// By the wall clock, since the page's own may stop while the device sleeps.
    last_input: Cell<Time>,
    observe: Observer<E>,
    _wake_listeners: [EventListener; 3],
}

impl<E: Endpoint + 'static> Driver<E> {
    /// Starts connecting. `observe` is called after each input, and must not use this driver.
    pub fn start(
        store: Store,
        endpoint: E,
        relays: &[Relay],
        observe: impl Fn(&mut Connection<E>) + 'static,
    ) -> Self {
        let driver = Self(Rc::new_cyclic(|parts: &Weak<Parts<E>>| {
            let on_wake = || {
                let parts = parts.clone();
                move |_: &_| Self::handle_if_running(&parts, &Input::Woke)
            };
            Parts {
                store,
                connection: RefCell::new(Connection::new(endpoint, relays, device::is_https())),
                sockets: RefCell::new(relays.iter().map(|_| None).collect()),
                timer: Cell::new(None),
                last_input: Cell::new(storage::now()),
                observe: Box::new(observe),
                _wake_listeners: [
                    EventListener::new(&window(), "online", on_wake()),
                    EventListener::new(&window(), "focus", on_wake()),
                    EventListener::new(&document(), "visibilitychange", on_wake()),
                ],
            }
        }));
        driver.handle(&Input::Tick);
        driver
    }

    /// Uses the endpoint, without sending what that may have made due.
    pub fn with_endpoint<T>(&self, action: impl FnOnce(&mut E, &mut Library) -> T) -> T {
        self.0.store.change(|library| action(&mut self.0.connection.borrow_mut().endpoint, library))
    }

    pub fn change(&self, change: impl FnOnce(&mut E, &mut Library)) {
        self.with_endpoint(change);
        self.handle(&Input::Changed);
    }

    pub fn finish(self, last: &Envelope) {
        let commands = self.0.connection.borrow_mut().finish(last, device::uptime());
        self.carry_out(commands);
    }

    fn handle_if_running(parts: &Weak<Parts<E>>, input: &Input) {
        if let Some(parts) = parts.upgrade() {
            Self(parts).handle(input);
        }
    }

    pub fn handle(&self, input: &Input) {
        let parts = &self.0;
        let has_slept = storage::now() - parts.last_input.replace(storage::now()) > SLEPT_FOR;
        let input = if has_slept && matches!(input, Input::Tick) { &Input::Woke } else { input };
        let commands = parts.store.change(|library| {
            parts.connection.borrow_mut().handle(library, input, device::uptime())
        });
        let refused = self.carry_out(commands);
        (parts.observe)(&mut parts.connection.borrow_mut());

        let (weak, delay) =
            (Rc::downgrade(parts), parts.connection.borrow().next_tick(device::uptime()));
        let tick = move || Self::handle_if_running(&weak, &Input::Tick);
        parts.timer.set(Some(Timeout::new(delay as u32, tick)));
        for index in refused {
            self.handle(&Input::Socket(index, SocketEvent::Closed));
        }
    }

    /// Gives the indexes of the relays whose address the browser would not even try.
    fn carry_out(&self, commands: Vec<(usize, Command)>) -> Vec<usize> {
        let mut sockets = self.0.sockets.borrow_mut();
        let mut refused = Vec::new();
        for (index, command) in commands {
            let socket = &mut sockets[index];
            match command {
                Command::Send(bytes) => {
                    if let Some(socket) = socket {
                        socket.send(&bytes);
                    }
                }
                Command::Close => *socket = None,
                Command::Open(address) => {
                    let weak = Rc::downgrade(&self.0);
                    let on_event =
                        move |event| Self::handle_if_running(&weak, &Input::Socket(index, event));
                    *socket = Socket::open(&address, on_event);
                    if socket.is_none() {
                        refused.push(index);
                    }
                }
            }
        }
        refused
    }
}
