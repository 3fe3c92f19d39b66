//! The tabs. A new one is a folder here that implements `Tab`, and a line in `tabs!` below.

mod interface;
pub mod learn;
pub mod play;
pub mod solutions;

use eframe::egui::Ui;
pub use interface::{Presence, Tab};

use super::{
    action::Action,
    command::{Command, Spec, Standing},
    controls::Controls,
    desk::Desk,
};

macro_rules! tabs {
    ($($field:ident::$Name:ident,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumIter, strum::IntoStaticStr)]
        pub enum TabId {
            $($Name,)*
        }

        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum TabCommand {
            $($Name(<$field::$Name as Tab>::Command),)*
        }

        pub enum TabInput {
            $($Name(Box<<$field::$Name as Tab>::Input>),)*
        }

        pub struct Tabs {
            $($field: $field::$Name,)*
        }

        impl TabId {
            pub fn commands(self) -> Vec<TabCommand> {
                match self {
                    $(Self::$Name => Command::all().into_iter().map(TabCommand::$Name).collect(),)*
                }
            }
        }

        impl TabCommand {
            pub fn spec(self) -> Spec {
                match self {
                    $(Self::$Name(command) => command.spec(),)*
                }
            }

            pub fn tab(self) -> TabId {
                match self {
                    $(Self::$Name(_) => TabId::$Name,)*
                }
            }

            pub fn input(self) -> TabInput {
                match self {
                    $(Self::$Name(command) => TabInput::$Name(Box::new(command.into())),)*
                }
            }
        }

        impl Tabs {
            pub fn new(desk: &Desk) -> Self {
                Self { $($field: Tab::new(desk),)* }
            }

            pub fn get(&self, id: TabId) -> &dyn Tab {
                match id {
                    $(TabId::$Name => &self.$field,)*
                }
            }

            pub fn get_mut(&mut self, id: TabId) -> &mut dyn Tab {
                match id {
                    $(TabId::$Name => &mut self.$field,)*
                }
            }

            pub fn standing(&self, command: TabCommand, desk: &Desk) -> Standing {
                match command {
                    $(TabCommand::$Name(command) => self.$field.standing(command, desk),)*
                }
            }

            pub fn apply(&mut self, input: TabInput, desk: &Desk) -> Vec<Action> {
                match input {
                    $(TabInput::$Name(input) => self.$field.apply(*input, desk),)*
                }
            }

            pub fn show(&self, id: TabId, ui: &mut Ui, desk: &Desk) -> (Vec<TabInput>, Vec<Action>) {
                match id {
                    $(TabId::$Name => show(&self.$field, ui, desk, TabInput::$Name),)*
                }
            }
        }
    };
}

tabs! {
    play::Play,
    solutions::Solutions,
    learn::Learn,
}

fn show<T: Tab>(
    tab: &T,
    ui: &mut Ui,
    desk: &Desk,
    wrap: fn(Box<T::Input>) -> TabInput,
) -> (Vec<TabInput>, Vec<Action>) {
    let standing = |command| tab.standing(command, desk);
    let controls = Controls::new(&standing);
    tab.show(ui, desk, &controls);
    let (inputs, actions) = controls.finish();
    (
        inputs.into_iter().map(Box::new).map(wrap).collect(),
        actions,
    )
}
