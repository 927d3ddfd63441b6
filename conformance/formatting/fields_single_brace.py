# A lone brace is an error.
# level: language
# needs:
# exercises: MarkupIterator_next
# since:
for text in "{", "}", "a}b", "{0", "{0}}", "{0:{}":
    try:
        text.format(1)
    except ValueError:
        print("ValueError")
