"""Builds the page of `ninefold_sim.page` as plain files, and serves them."""
