//! The tabs. A new one is a folder here that implements the `traits`, and a line in `tabs!` below.

pub mod learn;
pub mod play;
pub mod solutions;
mod traits;

use eframe::egui::Ui;
pub use traits::{AnyTab, BackgroundWork, KeyHint, Visibility};
use traits::{Commands, Tab, Update, View};

use super::{
    action::Action,
    command::{Command, CommandSpec, CommandState},
    controls::Controls,
    state::AppState,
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
            pub fn spec(self) -> CommandSpec {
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
            pub fn new(state: &AppState) -> Self {
                Self { $($field: Tab::new(state),)* }
            }

            pub fn get(&self, id: TabId) -> &dyn AnyTab {
                match id {
                    $(TabId::$Name => &self.$field,)*
                }
            }

            pub fn get_mut(&mut self, id: TabId) -> &mut dyn AnyTab {
                match id {
                    $(TabId::$Name => &mut self.$field,)*
                }
            }

            pub fn command_state(&self, command: TabCommand, state: &AppState) -> CommandState {
                match command {
                    $(TabCommand::$Name(command) => self.$field.command_state(command, state),)*
                }
            }

            pub fn update(&mut self, input: TabInput, state: &AppState) -> Vec<Action> {
                match input {
                    $(TabInput::$Name(input) => self.$field.update(*input, state),)*
                }
            }

            pub fn view(&self, id: TabId, ui: &mut Ui, state: &AppState) -> (Vec<TabInput>, Vec<Action>) {
                match id {
                    $(TabId::$Name => view(&self.$field, ui, state, TabInput::$Name),)*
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

fn view<T: Commands + View>(
    tab: &T,
    ui: &mut Ui,
    state: &AppState,
    wrap: fn(Box<T::Input>) -> TabInput,
) -> (Vec<TabInput>, Vec<Action>) {
    let command_state = |command| tab.command_state(command, state);
    let controls = Controls::new(&command_state);
    tab.view(ui, state, &controls);
    let (inputs, actions) = controls.finish();
    (
        inputs.into_iter().map(Box::new).map(wrap).collect(),
        actions,
    )
}
