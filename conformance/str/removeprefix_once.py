# removeprefix removes one copy, or nothing.
# level: language
# needs:
# exercises: unicode_removeprefix_impl
# since: 3.9
print(
    [
        "aab".removeprefix("a"),
        "ab".removeprefix("b"),
        "ab".removeprefix("ab"),
        "ab".removeprefix(""),
    ]
)
