// As in releases before 1.9, nothing states a version.
