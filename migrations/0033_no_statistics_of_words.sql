-- No plan depends on them, and gathering them unpacks the words of 30,000 items.
ALTER TABLE "items"
	ALTER COLUMN "words" SET STATISTICS 0,
	ALTER COLUMN "teaser_words" SET STATISTICS 0,
	ALTER COLUMN "key_words" SET STATISTICS 0;
