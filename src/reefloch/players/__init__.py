"""Players and their clubs. Like `tables`, this knows no web framework, SQL, thread or process."""
