//! A desktop has a disk, and threads.

mod atomic;
pub mod files;
mod job;
mod pending;

pub use job::Job;
pub use pending::Pending;
