# Fractions are alphanumeric, and the underscore is not.
# level: language
# needs:
# exercises: unicode_isalnum_impl
# since: 3.9
print("a1\xbd".isalnum(), "a_1".isalnum(), " ".isalnum())
