"""Many deals over processes or a cluster, with intervals and charts."""
