# A conversion is one of three letters.
# level: language
# needs: exceptions, builtin ValueError
# exercises: do_conversion
# since: 3.9
for text in "{!x}", "{!}", "{!rs}", "{!R}":
    try:
        text.format(1)
    except ValueError:
        print("ValueError")
