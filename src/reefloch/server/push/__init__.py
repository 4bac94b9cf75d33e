"""Turn alerts by Web Push, which reach a person whose page is closed."""
