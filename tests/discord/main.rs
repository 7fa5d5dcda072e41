//! Conversations with the real bot, over serenity, in a fake Discord.

#[path = "../fake/mod.rs"]
mod fake;
mod manual_clock;
mod scene;
mod transcript;

mod admin;
mod analysis;
mod backups;
mod banks;
mod binary;
mod calendar;
mod challenges;
mod clocks;
mod commands;
mod computer;
mod corrections;
mod crashes;
mod diagnosis;
mod direct_messages;
mod endings;
mod exports;
mod in_place;
mod languages;
mod learning;
mod limits;
mod moving;
mod operators;
mod outages;
mod permissions;
mod places;
mod privacy;
mod puzzles;
mod random;
mod records;
mod refusals;
mod seeing;
mod seeks;
mod sixth_format;
mod standings;
mod storage;
mod strictness;
mod tables;
mod tournaments;
mod typing;
mod upgrade;
