# Only isascii and isprintable hold for the empty string.
# level: language
# needs:
# exercises: unicode_isalpha_impl
# since: 3.9
s = ""
print(s.isalpha(), s.isalnum(), s.isdigit(), s.isdecimal(), s.isnumeric(), s.isspace())
print(s.islower(), s.isupper(), s.istitle(), s.isidentifier(), s.isascii(), s.isprintable())
