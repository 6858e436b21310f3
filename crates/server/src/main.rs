//! The `meldroom` binary: the command line, the routes and sockets, and the embedded web client.

mod banner;
mod cli;
mod config;
mod error;
mod extract;
mod http;
mod limits;
mod links;
mod logging;
mod network;
mod routes;
mod socket;
mod state;
mod web;

/// A move touches many small objects that have gone cold. This allocator keeps them on huge pages, which saves about a
/// tenth of the CPU time for a few megabytes.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::run()
}
