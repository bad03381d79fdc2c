"""What the migrations need to know of earlier formats."""
