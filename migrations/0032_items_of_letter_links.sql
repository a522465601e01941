ALTER TABLE "letter_links" ADD COLUMN "item_id" text;--> statement-breakpoint
ALTER TABLE "letter_links" ADD CONSTRAINT "letter_links_item_id_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."items"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "letter_links_item_id_index" ON "letter_links" USING btree ("item_id");