"""What any game is: state, game, view, history, options, record, errors. Names no game."""
