content-unknown = { $game } has no content "{ $id }". { $suggestion }
content-no-picture = { $game } has no picture "{ $path }". Import a folder to add pictures.
content-not-a-list = This is not a list, so nothing can be added to it.
content-outgrown = { $game } is using its own { $id }, because yours no longer fits. { $problem }
content-form-help = Help pages
content-form-help_help = What players read under How to play.
content-form-help_item-title = Title
content-form-help_item-title_help = The heading.
content-form-help_item-text = Text
content-form-help_item-text_help = Plain text. A line break starts a paragraph.
content-form-help_item-image = Picture
content-form-help_item-image_help = A picture beside the text.

## The operator's pages.

content-restore = Restore
content-restore-question = Throw away your changes to this, and use what the game came with?
content-restore-help = Goes back to what the game came with.
content-edited = Edited
content-items = { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
