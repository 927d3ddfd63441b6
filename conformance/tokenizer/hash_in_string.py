# A # in a string starts no comment, and a quote in a comment no string.
# level: language
# needs:
# exercises: tok_get_normal_mode
# since: 3.9
print("a # b")  # it's "open
