"""Pictures, with Pillow: `reading` takes in any file, and `stored` is what a campaign keeps."""
