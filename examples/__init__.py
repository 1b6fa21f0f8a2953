"""Examples. The tests run each of them."""
