"""What has happened. Events record outcomes, so applying one is bookkeeping and runs no rule.

An event's tag and fields, and those of the records inside it, are the stored format. A field may
be added with a default. Any other change takes a new tag, and the old class stays to read it.
"""
