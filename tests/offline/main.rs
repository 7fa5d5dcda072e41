//! Everything that needs no Discord: the command line, the terminal, ratings and the layout of the source.

mod command_line;
mod imports;
mod layout;
mod ratings;
mod terminal;
