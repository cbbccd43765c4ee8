//! Runs the executable as a user would. It is one test binary, since each one is slow to link.

mod architecture;
mod classroom;
mod commands;
mod course;
mod designers;
mod formats;
mod grader;
mod levels;
mod limits;
mod manual;
mod marks;
#[cfg(unix)]
mod outside_programs;
#[allow(dead_code)]
#[path = "../../examples/own_agent.rs"]
mod own_agent;
mod play;
mod readers;
mod sandbox;
