# A field may span lines and hold comments.
# level: language
# needs:
# exercises: tok_get_normal_mode
# since:
print(f"{1 +  # a comment with } and "
    2}")
