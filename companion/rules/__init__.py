"""What every game is built from: seats, moves, offers, happenings, sheets and chance."""
