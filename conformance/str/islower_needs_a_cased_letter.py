# islower ignores uncased characters, but needs one cased letter.
# level: language
# needs:
# exercises: unicode_islower_impl
# since: 3.9
print("a1 ".islower(), "1 ".islower(), "aB".islower(), "a\u01c5".islower(), "\xaa".islower())
