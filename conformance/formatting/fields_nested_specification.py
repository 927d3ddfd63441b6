# Fields inside a specification are numbered after their owner.
# level: language
# needs: keyword-arguments, floats
# exercises: output_markup
# since: 3.9
print("{:{}.{}f}|{}".format(1.25, 6, 1, "z"), "{0:{f}^{w}}".format("a", f="*", w=5))
