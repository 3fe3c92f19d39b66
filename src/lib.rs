pub mod board;
pub mod random;
#[cfg(test)]
mod testing;
pub mod words;
pub mod work;
