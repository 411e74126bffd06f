"""One page with two back ends: a local server for `play`, and Python in the browser for `site`."""
