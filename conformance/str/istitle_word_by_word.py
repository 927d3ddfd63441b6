# Each word of a title starts with its only capital.
# level: language
# needs:
# exercises: unicode_istitle_impl
# since: 3.9
print(
    "Ab Cd".istitle(),
    "Ab cd".istitle(),
    "ABc".istitle(),
    "A1B".istitle(),
    "\u01c5a".istitle(),
    "1".istitle(),
    "A".istitle(),
)
