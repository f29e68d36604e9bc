"""The page, plots and field exports."""
