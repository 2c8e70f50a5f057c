mod graphs;
mod plumbing;
mod rules;
