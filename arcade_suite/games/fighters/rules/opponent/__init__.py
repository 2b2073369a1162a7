"""Who plays player 2 of Dövüş Arenası when nobody does."""
