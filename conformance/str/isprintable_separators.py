# The plain space is the only printable separator.
# level: language
# needs:
# exercises: unicode_isprintable_impl
# since: 3.9
print(
    "a b".isprintable(),
    "\xa0".isprintable(),
    "a\n".isprintable(),
    "\xad".isprintable(),
    "\U0001f600".isprintable(),
    "\ud800".isprintable(),
)
