"""Grade a class, from a course site's download to its gradebook."""
