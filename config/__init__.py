"""How Cardpost is set up and started."""
