"""Raw drone photos, placed on the ground without stitching them."""
