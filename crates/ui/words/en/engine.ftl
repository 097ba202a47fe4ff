line-unknown = Unknown command entered.
line-usage = That line does not fit. Write it as: { $usage }
line-open-quote = A double quote is opened and never closed.
line-number-too-large = The number { $number } is too large.
line-too-long = The line is longer than the limit of { $limit } bytes.
line-not-utf8 = The line is not UTF-8 text.

fault-map-empty = The map is empty.
fault-map-too-large = The map is larger than the limit of { $limit } rows and { $limit } columns.
fault-map-ragged = The map is ragged: this row has { $found } { $found ->
        [one] cell
       *[other] cells
    }, and the others have { $expected }.

unknown-id = There is no { $kind } called “{ $id }”.
unknown-id-near = { unknown-id } Did you mean “{ $nearest }”?
unknown-id-among = { unknown-id } The choices are: { $known }.
