# str.format names each fault of syntax.
# level: detail
# needs: exceptions, builtin ValueError
# exercises: parse_field
# since: 3.9
for text in "{", "}", "{0", "{a{}", "{0!", "{0!rr}", "{0:{", "{0!x}", "{0!\u20ac}", "{0:{0:{0}}}":
    try:
        text.format(1)
    except ValueError as e:
        print(e)
