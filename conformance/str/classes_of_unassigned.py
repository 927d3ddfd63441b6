# A character that Unicode 16.0 does not assign is in no class.
# level: detail
# needs:
# exercises: unicode_isalpha_impl
# since: 3.9
text = "\U000323b0"
print(text.isalpha(), text.isalnum(), text.isidentifier(), text.isprintable())
