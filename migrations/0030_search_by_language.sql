ALTER TABLE "items" ADD COLUMN "key_words" "tsvector" DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "items" ADD COLUMN "indexed_in" text;--> statement-breakpoint
CREATE INDEX "items_to_index" ON "items" USING btree ("id") WHERE indexed_in is null;