# A field may span lines and hold comments.
# level: language
# needs: f-strings
# exercises: tok_get_normal_mode
# since: 3.12
print(f"{1 +  # a comment with } and "
    2}")
